from django import forms
from django.db import connection
from django.views import View


def stock(request, shop, aisle):
    connection.cursor().execute(f"SELECT * FROM stock WHERE shop = {shop}")
    connection.cursor().execute(f"SELECT * FROM stock WHERE aisle = {aisle}")  # want: sql-injection


class Search(forms.Form):
    order = forms.ChoiceField(choices=[("name", "Name")])
    text = forms.CharField()


class Item(View):
    def get(self, request, shop, aisle, item):
        form = Search(request.GET)
        if form.is_valid():
            data = form.cleaned_data
            connection.cursor().execute(f"SELECT * FROM item WHERE id = {item} ORDER BY {data['order']}")
            connection.cursor().execute(f"SELECT * FROM item WHERE name = '{data['text']}'")  # want: sql-injection
