from django.urls import path, re_path, include
from rest_framework.routers import DefaultRouter
from catalog import views, api
router = DefaultRouter()
router.register("products", api.ProductViewSet)
urlpatterns = [
    path("search/", views.Search.as_view()),
    path("p/<int:pk>/", views.Detail.as_view()),
    path("invoice/<path:name>", views.invoice),
    re_path(r"^year/([0-9]{4})/$", views.year),
    re_path(r"^tag/(.+)/$", views.tag),
    re_path(r"^kind/(?P<kind>book|film)/$", views.kind),
    path("api/", include(router.urls)),
]
