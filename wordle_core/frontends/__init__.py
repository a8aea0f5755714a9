"""Ways in other than the Streamlit app."""
