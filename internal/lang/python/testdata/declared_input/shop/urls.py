from django.urls import path

from . import views

urlpatterns = [path("stock/", views.stock), path("items/<int:item>/", views.Item.as_view())]
