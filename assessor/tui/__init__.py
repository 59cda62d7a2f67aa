"""The terminal UI. It shows what the layers below compute."""
