"""The schema of the first release, from which upgrades start."""

revision = "3"
down_revision = None
