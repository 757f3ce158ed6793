package clinic.web;

import clinic.model.*;
import clinic.repo.*;
import jakarta.servlet.http.*;
import java.util.*;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.*;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

@Controller
public class PageController {
    private NoteRepository notes;

    @GetMapping("/notes")
    public String list(Model model, @RequestParam String q) {
        model.addAttribute("notes", notes.findAll());
        model.addAttribute("heading", "Results for <b>" + q + "</b>");
        model.addAttribute("clean", org.springframework.web.util.HtmlUtils.htmlEscape(q));
        return "notes/list";
    }

    @GetMapping("/hello")
    public ModelAndView hello(@RequestParam String name) {
        Map<String, Object> model = new HashMap<>();
        model.put("greeting", name);
        return new ModelAndView("hello", model);
    }

    @GetMapping("/bye")
    public String bye(@RequestParam String name, Map<String, Object> model) {
        model.put("farewell", name);
        return "bye";
    }

    @PostMapping("/draft")
    public String draft(@ModelAttribute("draft") Note draft) {
        return "draft";
    }

    @GetMapping("/back")
    public String back(HttpServletRequest request) {
        return "redirect:" + request.getHeader("Referer"); // want: open-redirect
    }

    @PostMapping("/next")
    public String next(@RequestParam String next, @RequestParam String id, RedirectAttributes flash) {
        if (next.startsWith("/") && !next.startsWith("//")) return "redirect:" + next;
        flash.addFlashAttribute("message", next);
        return "redirect:/notes/" + id;
    }

    @GetMapping("/lang")
    public String lang(@RequestParam String lang) {
        return "welcome/" + lang + "/index"; // want: template-injection
    }

    @GetMapping("/card")
    @ResponseBody
    public String card(@RequestParam long id) {
        Note note = notes.findById(id).orElseThrow();
        return "<h1>" + note.getTitle() + "</h1>"; // want: xss
    }

    @GetMapping("/card2")
    @ResponseBody
    public String cardId(@RequestParam long id) {
        Note note = notes.findById(id).orElseThrow();
        return "<h1>" + note.getId() + "</h1>";
    }
}
