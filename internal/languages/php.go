package languages

import "assay/internal/lang/php"

func init() { register(php.New()) }
