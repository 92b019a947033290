extends DirectionalLight3D
## The Compatibility renderer adds a light that casts shadows after tone mapping, which makes it far
## too bright. This makes up for that.


func _ready() -> void:
	if shadow_enabled and RenderingServer.get_current_rendering_method() == "gl_compatibility":
		light_energy *= 0.3
