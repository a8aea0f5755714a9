"""The parts of each screen. A section imports `shared`, never another screen's section."""
