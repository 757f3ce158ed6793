import os

from django import forms
from django.contrib.auth.models import User
from django.http import HttpResponse
from django.views import generic
from django.views.decorators.csrf import csrf_exempt
from rest_framework import serializers


class Marks(generic.ListView):
    def get_queryset(self):
        return User.objects.raw("SELECT * FROM marks WHERE pupil = %s" % self.kwargs["pk"])


class Roll(generic.ListView):
    def get_queryset(self):
        return User.objects.raw("SELECT * FROM pupils WHERE class = '%s'" % self.kwargs["name"])  # want: sql-injection


class ContactForm(forms.Form):
    age = forms.IntegerField()
    subject = forms.CharField()


class Contact(generic.FormView):
    form_class = ContactForm

    def form_valid(self, form):
        os.system("echo %s >> ages" % form.cleaned_data["age"])
        os.system("mail -s '%s' office" % form.cleaned_data["subject"])  # want: command-injection


class PupilSerializer(serializers.ModelSerializer):
    class Meta:
        model = User
        exclude = ["last_login"]  # want: mass-assignment


class ParentSerializer(serializers.ModelSerializer):
    class Meta:
        model = User
        exclude = ["is_staff", "is_superuser"]


def find(request):
    User.objects.filter(**request.GET.dict())  # want: nosql-injection
    User.objects.filter(**{"username__icontains": request.GET["q"]})
    return HttpResponse(status=302, headers={"Location": request.GET["back"]})  # want: open-redirect


@csrf_exempt
def payment_webhook(request):
    return HttpResponse(status=204)


def plain_host(method):
    def checked(self, request, *args, **kwargs):
        if not request.GET["host"].isalnum():
            return HttpResponse(status=400)
        return method(self, request, *args, **kwargs)

    return checked


class Ping(generic.View):
    @plain_host
    def get(self, request):
        os.system("ping " + request.GET["host"])

    def post(self, request):
        os.system("ping " + request.GET["host"])  # want: command-injection
