package clinic.web;

import jakarta.servlet.http.*;
import java.io.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import java.util.zip.*;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.core.io.*;
import org.springframework.http.*;
import org.springframework.util.StringUtils;
import org.springframework.web.bind.annotation.*;
import org.springframework.web.client.RestTemplate;
import org.springframework.web.multipart.MultipartFile;

@RestController
public class FileController {
    @Value("${upload.dir}") private String uploadDir;
    @Value("${billing.url}") private String billing;
    private final Path root = Paths.get("uploads").toAbsolutePath().normalize();
    private final RestTemplate rest = new RestTemplate();

    @PostMapping("/upload")
    public Map<String, String> upload(@RequestParam("file") MultipartFile file) throws IOException {
        String name = StringUtils.cleanPath(Objects.requireNonNull(file.getOriginalFilename()));
        Files.copy(file.getInputStream(), root.resolve(name), StandardCopyOption.REPLACE_EXISTING); // want: path-traversal
        return Map.of("name", name);
    }

    @PostMapping("/upload2")
    public void uploadRenamed(@RequestParam("file") MultipartFile file) throws IOException {
        Path target = root.resolve(UUID.randomUUID() + ".bin");
        Files.write(target, file.getBytes());
        file.transferTo(target);
    }

    @PostMapping("/upload3")
    public void uploadChecked(@RequestParam("file") MultipartFile file) throws IOException {
        Path target = root.resolve(Paths.get(file.getOriginalFilename())).normalize().toAbsolutePath();
        if (!target.getParent().equals(root.toAbsolutePath())) {
            throw new IOException("outside");
        }
        Files.copy(file.getInputStream(), target);
    }

    @PostMapping("/upload4")
    public void uploadExtension(@RequestParam("file") MultipartFile file) throws IOException {
        String original = file.getOriginalFilename();
        String extension = original.substring(original.lastIndexOf('.') + 1).toLowerCase();
        if (!List.of("png", "jpg").contains(extension)) return;
        file.transferTo(new File(uploadDir, UUID.randomUUID() + "." + extension));
    }

    @GetMapping("/download")
    public ResponseEntity<Resource> download(@RequestParam String name) throws IOException {
        Resource resource = new UrlResource(root.resolve(name).normalize().toUri()); // want: path-traversal
        return ResponseEntity.ok().header(HttpHeaders.CONTENT_DISPOSITION, "attachment").body(resource);
    }

    @GetMapping("/download2")
    public ResponseEntity<Resource> downloadChecked(@RequestParam String name) throws IOException {
        Path file = root.resolve(name).normalize();
        if (!file.startsWith(root)) return ResponseEntity.badRequest().build();
        return ResponseEntity.ok(new UrlResource(file.toUri()));
    }

    @GetMapping("/download3")
    public byte[] utility(@RequestParam String name) throws IOException {
        File file = org.springframework.util.ResourceUtils.getFile("classpath:docs/" + name);
        return Files.readAllBytes(file.toPath()); // want: path-traversal
    }

    @GetMapping("/download4")
    public ResponseEntity<byte[]> headed(@RequestParam String name) {
        return ResponseEntity.ok().header("X-File", name).contentType(MediaType.APPLICATION_PDF).body(new byte[0]); // want: header-injection
    }

    @PostMapping("/unzip")
    public void unzip(@RequestParam MultipartFile file) throws IOException {
        try (var zip = new ZipInputStream(file.getInputStream())) {
            for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) {
                try (var out = new FileOutputStream(uploadDir + File.separator + entry.getName())) { // want: path-traversal
                    zip.transferTo(out);
                }
            }
        }
    }

    @PostMapping("/unzip2")
    public void unzipChecked(@RequestParam MultipartFile file) throws IOException {
        try (var zip = new ZipInputStream(file.getInputStream())) {
            ZipEntry entry = zip.getNextEntry();
            while (entry != null) {
                File target = newFile(new File(uploadDir), entry);
                target.getParentFile().mkdirs();
                new FileOutputStream(target).close();
                entry = zip.getNextEntry();
            }
        }
    }

    private static File newFile(File dir, ZipEntry entry) throws IOException {
        File file = new File(dir, entry.getName());
        String dirPath = dir.getCanonicalPath();
        String filePath = file.getCanonicalPath();
        if (!filePath.startsWith(dirPath + File.separator)) throw new IOException("outside: " + entry.getName());
        return file;
    }

    @PostMapping("/convert")
    public void convert(@RequestParam String name) throws IOException {
        ProcessBuilder builder = new ProcessBuilder();
        builder.command().add("sh");
        builder.command().add("-c");
        builder.command().add("convert " + name);
        builder.start(); // want: command-injection
        List<String> command = new ArrayList<>();
        command.add("/bin/bash");
        command.add("-c");
        command.add("file " + name);
        new ProcessBuilder(command).start(); // want: command-injection
        ProcessBuilder direct = new ProcessBuilder("file", "--");
        direct.command().add(name);
        direct.start();
    }

    @GetMapping("/ping")
    public void ping(@RequestParam String host) throws IOException {
        boolean windows = System.getProperty("os.name").startsWith("Windows");
        String[] command = windows ? new String[] {"cmd.exe", "/c", "ping " + host} : new String[] {"sh", "-c", "ping " + host};
        Runtime.getRuntime().exec(command); // want: command-injection
        Runtime.getRuntime().exec(new String[] {"ping", "-c", "1", host});
    }

    @GetMapping("/preview")
    public Object preview(@RequestParam String url, @RequestParam String id) throws Exception {
        rest.getForObject(billing + "/invoices/" + id, Object.class);
        rest.getForObject("https://billing.internal/invoices/{id}", Object.class, id);
        return rest.getForObject(url, Object.class); // want: ssrf
    }

    @GetMapping("/preview2")
    public Object previewChecked(@RequestParam String url) throws Exception {
        URI uri = URI.create(url);
        InetAddress address = InetAddress.getByName(uri.getHost());
        if (address.isLoopbackAddress() || address.isSiteLocalAddress() || address.isLinkLocalAddress()) {
            throw new IllegalArgumentException("private address");
        }
        return rest.getForObject(uri, Object.class);
    }

    @GetMapping("/preview3")
    public Object previewListed(@RequestParam String url) throws Exception {
        String host = new URL(url).getHost().toLowerCase();
        if (HOSTS.stream().noneMatch(allowed -> host.equals(allowed) || host.endsWith("." + allowed))) return null;
        return rest.getForObject(url, Object.class);
    }

    private static final List<String> HOSTS = List.of("cdn.example.com", "img.example.com");
}
