from flask_restful import Resource, reqparse
from werkzeug.datastructures import FileStorage
from werkzeug.utils import secure_filename

parser = reqparse.RequestParser()
parser.add_argument("file", type=FileStorage, location="files")


class Cover(Resource):
    def post(self):
        cover = parser.parse_args()["file"]
        cover.save("covers/" + cover.filename)  # want: upload-path
        cover.save("covers/" + secure_filename(cover.filename))
