from django.contrib import admin
from django.utils.safestring import mark_safe
from .models import Product


@admin.register(Product)
class ProductAdmin(admin.ModelAdmin):
    def link(self, obj):
        return mark_safe('<a href="/p/%s">%s</a>' % (obj.pk, obj.name))  # want: xss
