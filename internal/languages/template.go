package languages

import "assay/internal/lang/template"

func init() { register(template.New()) }
