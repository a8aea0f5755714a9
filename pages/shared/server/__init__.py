"""The process that serves the app: its settings, pushes, and patches to Streamlit."""
