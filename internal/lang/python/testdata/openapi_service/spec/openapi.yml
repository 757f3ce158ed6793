openapi: 3.0.0
security:
  - bearer: []
paths:
  /labels:
    get:
      operationId: couriers.parcels.label
      parameters:
        - {name: name, in: query, schema: {type: string}}
        - {name: size, in: query, schema: {enum: [a4, a5]}}
  /pages/{number}:
    parameters:
      - {name: number, in: path, type: integer}
    get:
      operationId: couriers.parcels.page
  /manuals/{name}:
    get:
      operationId: couriers.parcels.manual
  /hooks:
    post:
      x-openapi-router-controller: couriers.parcels
      operationId: hook
  /parcels/{code}:
    delete:
      operationId: couriers.parcels.delete_parcel
      security: []
