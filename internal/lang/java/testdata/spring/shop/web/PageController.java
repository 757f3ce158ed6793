package shop.web;

import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
public class PageController {
    @GetMapping("/leave")
    public String leave(@RequestParam String to) {
        return "redirect:" + to; // want: open-redirect
    }

    @GetMapping("/back")
    public String back(@RequestParam String to) {
        return org.springframework.web.servlet.view.UrlBasedViewResolver.REDIRECT_URL_PREFIX + to; // want: open-redirect
    }

    @GetMapping("/item")
    public String item(@RequestParam String id) {
        return "redirect:/items/" + id;
    }

    @GetMapping("/fragment")
    public String fragment(@RequestParam String section) {
        return "help :: " + section; // want: template-injection
    }
}
