"""What the screens share: session, caches, charts and components."""
