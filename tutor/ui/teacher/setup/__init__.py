"""The class folder, the server and the password."""
