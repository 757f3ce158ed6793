import re
from django import forms
from django.core.validators import RegexValidator


class HostForm(forms.Form):
    host = forms.CharField()
    ip = forms.GenericIPAddressField()
    code = forms.RegexField(r"^[a-z]+$")
    zone = forms.CharField(validators=[RegexValidator(r"^[a-z]+$")])
    name = forms.CharField()

    def clean_name(self):
        name = self.cleaned_data["name"]
        if not name.isalnum():
            raise forms.ValidationError("no")
        return name
