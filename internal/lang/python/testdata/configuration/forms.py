from django import forms
from django.contrib.auth.models import Group, User


class SignUp(forms.ModelForm):
    class Meta:
        model = User
        fields = "__all__"  # want: mass-assignment


class NewGroup(forms.ModelForm):
    class Meta:
        model = Group
        fields = "__all__"
