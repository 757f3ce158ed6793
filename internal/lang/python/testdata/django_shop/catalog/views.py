import os, json, subprocess, logging
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.models import User
from django.db import connection, connections
from django.db.models import Q
from django.http import HttpResponse, FileResponse, JsonResponse, HttpResponseRedirect
from django.shortcuts import render, redirect, get_object_or_404
from django.template import Template, Context
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.generic import ListView, DetailView, FormView, UpdateView
from .forms import HostForm
from .models import Product, Customer
logger = logging.getLogger(__name__)


class Search(ListView):
    template_name = "catalog/search.html"
    context_object_name = "products"
    model = Product

    def get_queryset(self):
        q = self.request.GET.get("q", "")
        Product.objects.filter(Q(name__icontains=q))
        Product.objects._near(q)
        return Product.objects.matching(q)

    def get_context_data(self, **kwargs):
        context = super().get_context_data(**kwargs)
        context["q"] = self.request.GET.get("q")
        return context


class Detail(DetailView):
    model = Product


class Lookup(FormView):
    form_class = HostForm

    def form_valid(self, form):
        os.system("host " + form.cleaned_data["host"])  # want: command-injection
        return super().form_valid(form)


class Account(UpdateView):
    model = User
    fields = ["email", "is_staff"]  # want: mass-assignment


def lookup(request):
    form = HostForm(request.POST or None)
    if form.is_valid():
        cd = form.cleaned_data
        os.system("host " + cd["host"])  # want: command-injection
        os.system("host " + cd["ip"])
        os.system("host " + cd["code"])
        os.system("host " + cd["zone"])
        os.system("host " + cd["name"])
    return render(request, "catalog/hello.html")


def invoice(request, name):
    return FileResponse(open(os.path.join(settings.MEDIA_ROOT, name), "rb"))  # want: path-traversal


def year(request, y):
    return HttpResponse("<p>%s</p>" % y)


def tag(request, t):
    return HttpResponse("<p>%s</p>" % t)  # want: xss


def kind(request, kind):
    return HttpResponse("<p>%s</p>" % kind)


def people(request):
    with connections["reports"].cursor() as c:
        c.execute("SELECT * FROM r WHERE a = %s", [request.GET["a"]])
        c.execute("SELECT * FROM r WHERE a = " + request.META.get("HTTP_X_FORWARDED_FOR"))  # want: sql-injection
        c.execute("SELECT * FROM r WHERE a = '%s'" % request.META.get("REMOTE_ADDR"))
        c.execute("SELECT * FROM r WHERE a = %s" % request.user.id)
    return HttpResponse(json.dumps({"a": request.GET["a"]}), content_type="application/json")


def signup(request):
    body = json.loads(request.body)
    c = Customer(email=body["email"], password=body["password"])  # want: plain-password
    c.save()
    User.objects.create_user(body["email"], password=body["password"])
    u = User(username=body["email"])
    u.set_password(body["password"])
    u.save()
    try:
        Customer.objects.update_or_create(email=body["email"], defaults=body)  # want: mass-assignment
    except Product.DoesNotExist as e:
        return JsonResponse({"error": str(e)})
    except Exception as e:
        messages.add_message(request, messages.ERROR, str(e))  # want: error-exposure
    nxt = request.POST.get("next")
    if not url_has_allowed_host_and_scheme(url=nxt, allowed_hosts={request.get_host()}):
        nxt = "/"
    return redirect(nxt)


def preview(request):
    return HttpResponse(Template("Hi " + request.POST["t"]).render(Context({})))  # want: template-injection


def back(request):
    p = get_object_or_404(Product, pk=request.GET["id"])
    if p:
        return redirect(p)
    if request.user:
        return redirect("detail", pk=request.GET["id"])
    return HttpResponseRedirect(request.path)


def upload(request):
    f = request.FILES["f"]
    with open(os.path.join(settings.MEDIA_ROOT, f.name), "wb") as out:  # want: path-traversal
        for chunk in f.chunks():
            out.write(chunk)
    return HttpResponse(f"<p>{f.size} bytes</p>")
