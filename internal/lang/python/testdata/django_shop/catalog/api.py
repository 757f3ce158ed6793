import os, requests
from django.contrib.auth import get_user_model
from django.db import connection
from rest_framework import serializers, viewsets, generics
from rest_framework.decorators import action
from rest_framework.response import Response
from .models import Product


class SignupSerializer(serializers.ModelSerializer):
    class Meta:
        model = get_user_model()
        fields = ("id", "username", "is_superuser")  # want: mass-assignment


class ProfileSerializer(serializers.ModelSerializer):
    class Meta:
        model = get_user_model()
        fields = ("id", "username", "is_superuser")
        read_only_fields = ("is_superuser",)


class ImportSerializer(serializers.Serializer):
    url = serializers.URLField()
    count = serializers.IntegerField()

    def create(self, validated_data):
        requests.get(validated_data["url"])  # want: ssrf
        return Product.objects.create(**validated_data)

    def update(self, instance, validated_data):
        for k, v in validated_data.items():
            setattr(instance, k, v)
        return instance

    def validate_url(self, value):
        requests.head(value)  # want: ssrf
        return value


class ProductViewSet(viewsets.ModelViewSet):
    serializer_class = ImportSerializer

    def get_queryset(self):
        return Product.objects.extra(order_by=[self.request.query_params.get("o")])  # want: sql-injection

    def perform_create(self, serializer):
        os.system("fetch " + serializer.validated_data["url"])  # want: command-injection

    @action(detail=True, methods=["post"])
    def refresh(self, request, pk=None):
        s = self.get_serializer(data=request.data)
        s.is_valid(raise_exception=True)
        requests.get(s.validated_data["url"])  # want: ssrf
        Product(**s.validated_data)
        s2 = ImportSerializer(data=request.data)
        s2.is_valid()
        requests.get(s2.data["url"])  # want: ssrf
        connection.cursor().execute(f"DELETE FROM p WHERE id = {pk}")  # want: sql-injection
        return Response({"name": request.data["name"]})
