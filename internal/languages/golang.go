package languages

import "assay/internal/lang/golang"

func init() { register(golang.New()) }
