package python

import (
	"strings"
	"testing"
)

func TestResolve(t *testing.T) {
	// The first file of each tree is the one that imports.
	for _, test := range []struct{ name, tree, spec, member, want string }{
		{"beside a script", "app.py store.py", "store", "", "@.store"},
		{"package under the root", "shop/views.py shop/__init__.py shop/store.py", "shop.store", "", "@.shop.store"},
		{"src layout", "tests/check.py src/shop/__init__.py src/shop/store.py", "shop.store", "", "@.src.shop.store"},
		{"two apps", "b/app.py a/store.py b/store.py", "store", "", "@.b.store"},
		{"nearest other folder", "b/bin/run.py a/lib/store.py b/lib/store.py", "store", "", "@.b.lib.store"},
		{"root is the package", "views.py __init__.py store.py", "shop.store", "load", "@.store"},
		{"root is deep in the package", "views.py __init__.py store.py", "firm.shop", "store", "@"},
		{"namespace package", "app.py shop/store.py", "shop", "store", "@.shop"},
		{"run from inside a package", "shop/app.py shop/__init__.py shop/store.py", "store", "", "@.shop.store"},
		{"relative", "shop/web/views.py shop/store.py", "..store", "", "@.shop.store"},
		{"dot in a folder's name", "v1.2/app.py v1.2/store.py", "store", "", "@.v1·2.store"},
		{"folder named like a library", "flask/app.py", "flask", "request", "flask"},
		{"package's module named like a library", "shop/app.py shop/__init__.py shop/jwt.py", "jwt", "", "jwt"},
		{"script's module hides a library", "app.py secrets.py", "secrets", "", "@.secrets"},
		{"module imports its namesake", "celery.py", "celery", "Celery", "celery"},
		{"copy of the standard library", "shutil.py os.py pickle.py", "pickle", "", "pickle"},
		{"unknown library", "app.py store.py", "vendor.client", "Client", "vendor.client"},
	} {
		paths := strings.Fields(test.tree)
		if got := indexModules(paths).resolve(test.spec, test.member, paths[0]); got != test.want {
			t.Errorf("%s: %s is %s, want %s", test.name, test.spec, got, test.want)
		}
	}
}
