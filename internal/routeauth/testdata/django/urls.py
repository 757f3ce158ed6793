from django.urls import path

import views

urlpatterns = [
    path("notes/", views.notes),
    path("notes/add/", views.add),
    path("notes/delete/", views.delete),  # want: missing-authentication
]
