from django.db import models, connection
from django.utils.safestring import mark_safe
from django.utils.html import format_html


class ProductManager(models.Manager):
    def matching(self, term):
        return self.raw("SELECT * FROM p WHERE name = '%s'" % term)  # want: sql-injection

    def _near(self, place):
        return self.get_queryset().extra(where=[place])  # want: sql-injection


class Product(models.Model):
    name = models.CharField(max_length=80)
    stock = models.IntegerField()
    slug = models.SlugField()
    notes = models.TextField()
    objects = ProductManager()

    def badge(self):
        return mark_safe(f"<b>{self.name}</b>")  # want: xss

    def stock_badge(self):
        return mark_safe(f"<b>{self.stock}</b>")

    def good_badge(self):
        return format_html("<b>{}</b>", self.name)


class Customer(models.Model):
    email = models.EmailField()
    password = models.CharField(max_length=80)
