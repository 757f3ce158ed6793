from django.contrib.auth.mixins import LoginRequiredMixin
from django.views import View

import store


class Members(LoginRequiredMixin, View):
    pass


class Rename(Members):
    def post(self, request):
        store.rename()


class Archive(LoginRequiredMixin, View):
    def post(self, request):
        store.archive()


class Move(View):
    def post(self, request):
        store.move()


class Purge(View):
    def post(self, request):  # want: missing-authentication
        store.purge()


class AddNote(View):
    def get(self, request):
        return store.form()


class Hide(View):
    decorators = [allows.requires(store.IsModerator)]

    def post(self, request):
        store.hide()
