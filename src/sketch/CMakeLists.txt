wend_module(sketch USES maze PRIVATE OpenCV::imgproc)
