module ops
