package scan

import (
	"path"
	"strings"

	"assay/internal/words"
)

var (
	testStems       = words.Set{"tests", "conftest"}
	testStemEndings = words.Set{"_test", "_tests", ".test", ".spec", ".stories"}
	testClasses     = words.Set{"Test.java", "Tests.java", "Test.php"}

	supportFolderEndings = words.Set{"_test", "_tests", "-tests"}
	supportFolders       = words.Set{
		"test", "tests", "__tests__", "__mocks__", "testdata", "testsuite", "spec", "e2e", "fixtures",
		"example", "examples", "samples", "benchmarks", "doc", "docs",
	}
	// javaRoots are the folders below which a path is a package's name, such as com.example.
	javaRoots = words.Set{"java", "com", "org"}
)

// isSupport reports test, example and documentation code, by its path below the folder that the user named.
func isSupport(below string) bool {
	dir, name := path.Split(below)
	stem := strings.TrimSuffix(name, path.Ext(name))
	if testStems.Has(stem) || strings.HasPrefix(stem, "test_") || testStemEndings.Ends(stem) || testClasses.Ends(name) {
		return true
	}
	for folder := range strings.SplitSeq(strings.ToLower(dir), "/") {
		if strings.HasSuffix(name, ".java") && javaRoots.Has(folder) {
			return false
		}
		if supportFolders.Has(folder) || supportFolderEndings.Ends(folder) {
			return true
		}
	}
	return false
}
