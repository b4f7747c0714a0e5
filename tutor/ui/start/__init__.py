"""Before anyone is signed in."""
