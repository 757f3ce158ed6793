import markdown
from django import template
from django.utils.safestring import mark_safe
from django.utils.html import escape
register = template.Library()


@register.filter
def md(value):
    return mark_safe(markdown.markdown(value))  # want: xss


@register.filter
def lines(value):
    return mark_safe(escape(value).replace("\n", "<br>"))
