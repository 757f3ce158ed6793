pending = []
labels = {"ok": "fine"}
