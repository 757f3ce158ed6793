import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.*;

@Controller
class Pages {
    @GetMapping("/greet")
    String greet(@RequestParam String who, Model model) {
        model.addAttribute("who", who);
        model.addAttribute("banner", "<b>Sale</b>");
        return "greet";
    }

    @GetMapping("/legacy")
    String legacy(@RequestParam String who, Model model) {
        model.addAttribute("who", who);
        return "legacy";
    }
}
