package languages

import "assay/internal/lang/python"

func init() { register(python.New()) }
