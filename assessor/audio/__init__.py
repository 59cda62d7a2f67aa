"""From a sound recording to the keys that were played. It needs the `audio` extra."""

import os

# ONNX Runtime reports its use to its makers from the moment it is imported, unless this is set first.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
