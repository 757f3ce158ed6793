from django.urls import path

import views

urlpatterns = [
    path("pupils/<int:pk>/", views.Marks.as_view()),
    path("classes/<name>/", views.Roll.as_view()),
    path("ping/", views.Ping.as_view()),
]
