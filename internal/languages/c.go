package languages

import "assay/internal/lang/c"

func init() { register(c.New()) }
