package eval

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"assay/internal/evaltext"
	"assay/internal/key"
	"assay/internal/reader"
)

// BenchmarkScale sets a whole evaluation, from the key and the report on disk
// to the Markdown summary, beside two ways of only decoding that report.
// There are ten labels to a file, and ten findings to a label.
func BenchmarkScale(b *testing.B) {
	for _, labels := range []int{10_000, 100_000} {
		b.Run(fmt.Sprintf("labels=%d", labels), func(b *testing.B) {
			keyFile, reportFile := writeLargeCase(b, labels)
			b.Run("unmarshal", func(b *testing.B) {
				defer reportCPU(b, cpuSeconds(b))
				for b.Loop() {
					data, err := os.ReadFile(reportFile)
					must(b, err)
					var document any
					must(b, json.Unmarshal(data, &document))
				}
			})
			b.Run("read", func(b *testing.B) {
				defer reportCPU(b, cpuSeconds(b))
				for b.Loop() {
					_, err := reader.ReadFile(reportFile)
					must(b, err)
				}
			})
			b.Run("eval", func(b *testing.B) {
				defer reportCPU(b, cpuSeconds(b))
				for b.Loop() {
					corpus, err := key.OpenKey(keyFile, "")
					must(b, err)
					file, err := Run(b.Context(), Job{Corpus: corpus, Findings: []string{reportFile}})
					must(b, err)
					must(b, evaltext.Markdown(io.Discard, file))
					if got := file.Runs[0].Totals; got.TP != labels || got.FP != 9*labels {
						b.Fatalf("got %+v", got.Counts)
					}
				}
			})
		})
	}
}

func cpuSeconds(b *testing.B) float64 {
	var usage syscall.Rusage
	must(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()).Seconds()
}

// reportCPU adds a figure that holds on a busy machine.
func reportCPU(b *testing.B, since float64) {
	b.ReportMetric((cpuSeconds(b)-since)/float64(b.N), "cpu-s/op")
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func writeLargeCase(b *testing.B, labels int) (keyFile, reportFile string) {
	files, dir := labels/10, b.TempDir()
	write := func(name, head, tail string, rows int, row func(int) string) string {
		file, err := os.Create(filepath.Join(dir, name))
		must(b, err)
		out := bufio.NewWriter(file)
		for i := range rows {
			_, err := out.WriteString(head + row(i))
			must(b, err)
			head = ",\n"
		}
		_, err = out.WriteString(tail)
		must(b, err)
		must(b, out.Flush())
		must(b, file.Close())
		return file.Name()
	}
	keyFile = write("ground-truth.json", `{"findings": [`, "]}", labels, func(i int) string {
		return fmt.Sprintf(`{"is_vulnerable": true, "primary_cwe": "CWE-89", "file": "src/module%d.py", "location": {"start_line": %d}}`,
			i%files, 1+i/files*30)
	})
	const sarifHead = `{"version": "2.1.0", "runs": [{"tool": {"driver": {"name": "large", "rules": [{"id": "sql", "properties": {"tags": ["CWE-89"]}}]}}, "results": [`
	reportFile = write("report.sarif", sarifHead, "]}]}", 10*labels, func(i int) string {
		return fmt.Sprintf(`{"ruleId": "sql", "message": {"text": "Input reaches a query"}, "locations": [{"physicalLocation": `+
			`{"artifactLocation": {"uri": "src/module%d.py"}, "region": {"startLine": %d}}}]}`, i%files, 1+i/files*3)
	})
	return keyFile, reportFile
}
