"""Live rooms: friends racing on the same word. All their state is in SQL."""
