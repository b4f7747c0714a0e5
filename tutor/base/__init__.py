"""What every layer needs: errors, messages, bundled data, files and logging."""
