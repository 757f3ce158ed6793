from django.contrib.auth.decorators import login_required
from django.urls import path

import views

urlpatterns = [path("move/", login_required(views.Move.as_view()))]
