from django.contrib.auth.decorators import login_required


@login_required
def notes(request): ...


@login_required
def add(request): ...


def delete(request): ...
