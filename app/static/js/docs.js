// Without `validatorUrl: null`, Swagger UI would send this server's address to a site of its own.
SwaggerUIBundle({ url: `${document.body.dataset.root}/openapi.json`, dom_id: "#docs", validatorUrl: null });
