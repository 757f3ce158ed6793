from django import forms
from django.db import connection
from django.http import HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.html import format_html
from django.utils.safestring import mark_safe
from django.views.generic import ListView
from rest_framework.views import APIView

from .models import Product


def product(req, number, name):
    Product.objects.raw(f"SELECT * FROM product WHERE id = {number}")
    Product.objects.raw("SELECT * FROM product WHERE name = %s", [name])
    Product.objects.filter(name=name).extra(where=[f"name = '{name}'"])  # want: sql-injection
    found = get_object_or_404(Product, pk=number)
    if req.GET.get("plain"):
        return HttpResponse(format_html("<p>{}</p>", found.name))
    if req.GET.get("moved"):
        return redirect("product", name=name)
    return HttpResponse(f"<p>{found.name}</p>")  # want: xss


def year(request, year):
    return HttpResponse(f"<p>{year}</p>")


class SearchForm(forms.Form):
    term = forms.CharField()


def search(request):
    form = SearchForm(request.POST)
    if form.is_valid():
        with connection.cursor() as cursor:
            cursor.execute("SELECT * FROM product WHERE name = '%s'" % form.cleaned_data["term"])  # want: sql-injection
    return JsonResponse({"term": request.POST["term"]})


class Search(ListView):
    def get_context_data(self, **kwargs):
        return {"heading": mark_safe("<b>" + self.request.GET["q"] + "</b>")}  # want: xss


class Products(APIView):
    def post(self, request):
        Product.objects.create(name=request.data["name"])
        Product.objects.create(**request.data)  # want: mass-assignment
