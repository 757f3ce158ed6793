from django.views.generic import TemplateView


class Search(TemplateView):
    template_name = "search.html"

    def get_context_data(self, **kwargs):
        context = super().get_context_data(**kwargs)
        context["term"] = self.request.GET.get("q", "")
        context["heading"] = "Results"
        return context
