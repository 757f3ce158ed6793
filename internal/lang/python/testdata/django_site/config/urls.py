from django.urls import path, re_path

from shop import views

urlpatterns = [
    path("products/<int:number>/<name>", views.product),
    re_path(r"^years/(?P<year>[0-9]{4})$", views.year),
    path("search", views.Search.as_view()),
]
