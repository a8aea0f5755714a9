"""What the screens that coach share."""
