def add_pages(app):
    @app.route("/pages/<int:number>/<title>")
    def page(number, title):
        if not title:
            return f"<p>{number}</p>"
        return f"<h1>{title}</h1>"  # want: xss
