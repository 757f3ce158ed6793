package languages

import "assay/internal/lang/java"

func init() { register(java.New()) }
