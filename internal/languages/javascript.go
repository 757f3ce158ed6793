package languages

import "assay/internal/lang/javascript"

func init() { register(javascript.New()) }
