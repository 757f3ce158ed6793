from django.urls import include, path

urlpatterns = [path("shops/<int:shop>/<str:aisle>/", include("shop.urls"))]
