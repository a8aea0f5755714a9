"""The parts of Leagues."""
